"""What one viewer sees and may do, in one language. No toolkit, no sockets, no clock."""
