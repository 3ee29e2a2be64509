"""What Clinch stores: saves, links, exports and the browser's records."""
