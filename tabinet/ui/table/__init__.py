"""The table as a component. It is given what a screen may see and what happened, and gives moves back."""
