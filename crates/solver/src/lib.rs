//! Computer players and analysis.
