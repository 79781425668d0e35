"""A model of the vote for the Spin model checker, and the runner that checks it."""
