"""No Man Left Behind, as one viewer sees it."""
