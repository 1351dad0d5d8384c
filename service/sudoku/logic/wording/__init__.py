"""Deductions as sentences. The words are in `languages/`; the code here only chooses among them."""
