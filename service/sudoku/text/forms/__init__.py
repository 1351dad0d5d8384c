"""One module for each form, with the two functions of `dispatch.Form`."""
