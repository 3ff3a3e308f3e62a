void run_shapes(void);

int main(void) { run_shapes(); }
