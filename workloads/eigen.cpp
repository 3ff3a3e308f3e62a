// Dense products and an LU solve (Debian: libeigen3-dev). argv[1] = rounds.
#define EIGEN_NO_CPUID
#include <cstdio>
#include <eigen3/Eigen/Dense>
int main(int argc, char **argv) {
  Eigen::MatrixXd a(160, 160);
  for (int i = 0; i < 160; i++)
    for (int j = 0; j < 160; j++)
      a(i, j) = (i == j) * 50 + (i * 31 + j * 17) % 23 * 0.1;
  double sum = 0;
  for (int round = 0; round < (argc > 1 ? atoi(argv[1]) : 1); round++) {
    Eigen::MatrixXd b = a * a;
    sum += b.partialPivLu().solve(a).trace();
  }
  std::printf("%.6f\n", sum);
}
