"""The Qt window: draws views, animates events, sends intents."""
