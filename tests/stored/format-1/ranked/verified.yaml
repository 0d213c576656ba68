15d31216fbf92e21: re-judged
f75dc01877dea4a3: re-run
