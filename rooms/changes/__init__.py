"""The one layer that writes. Each public function is a whole transaction, or says it is not."""
