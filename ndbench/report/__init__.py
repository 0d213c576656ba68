"""What people read: findings, figures, the page and the dataset."""
