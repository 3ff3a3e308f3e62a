# Set the CI/CD variable ICOUNT_URL to the git address of icount.
icount:
  # The baseline holds for one compiler, so the image is pinned.
  image: debian:12
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  before_script:
    - apt-get update && apt-get install -y ca-certificates git make
    - git clone --depth 1 "$ICOUNT_URL" /tmp/icount && cd /tmp/icount
    - scripts/install-packages 19 build
    - cmake -B build -G Ninja -DLLVM_DIR=/usr/lib/llvm-19/lib/cmake/llvm -DICOUNT_TESTS=OFF
    - cmake --build build --target install
    - cd "$CI_PROJECT_DIR"
  script:
    - make new.yaml
    - icount check baseline.yaml new.yaml --format junit -o gate.xml
  artifacts:
    when: always
    paths: [new.yaml]
    reports:
      junit: gate.xml
