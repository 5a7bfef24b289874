add_dependencies(bench_bench starcrypt-bench)
