"""The kinds of question, each as the senses that it needs and those that it can use."""
