"""The sources of the images, and the code that reads them."""
