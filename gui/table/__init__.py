"""The frame around any game: seats, story, chat, prompt, fair play, the ending and the replay."""
