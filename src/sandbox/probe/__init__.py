"""Runs a program inside the sandbox and describes what happened. The worker calls `entry`."""
