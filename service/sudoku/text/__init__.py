"""Read and write the forms of a grid. Here a grid is its 81 cells, as bytes."""
