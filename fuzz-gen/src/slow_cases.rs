//! Cases that are slow for a plain DFS.
