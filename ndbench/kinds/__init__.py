"""The kinds of task. `items/task_kinds.py` says what each must declare."""
