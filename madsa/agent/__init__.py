"""The conversation: what a message means, what to do about it, and what to say."""
