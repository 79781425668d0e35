"""What a phone is shown, as frozen data that `page/` draws."""
