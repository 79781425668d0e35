"""The widgets that all screens are built from. None of them ever reads text as markup."""
