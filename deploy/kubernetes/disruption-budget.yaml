apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: sudoku
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: sudoku}
