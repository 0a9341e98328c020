"""What a question asks. Each reader fills in the story's claim, and says whether it understood."""
