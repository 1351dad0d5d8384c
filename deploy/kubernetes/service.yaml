apiVersion: v1
kind: Service
metadata:
  name: sudoku
spec:
  selector: {app: sudoku}
  ports:
    - {name: http, port: 80, targetPort: http}
