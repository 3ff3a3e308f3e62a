static inline double scale(double a, double x) { return a * x; }
