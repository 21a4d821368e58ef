#include "common/system/posix/memory_limits.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace slidetb::core {

TEST_CASE("the tightest control group counts, in either version") {
    const test::Scratch root;
    const auto put = [&](const std::string& name, const std::string& text) {
        std::filesystem::create_directories((root / name).parent_path());
        test::save(root / name, text);
    };
    put("proc/self/cgroup", "5:cpu,cpuacct:/other\n4:memory:/jobs/one\n0::/jobs/two\n");
    CHECK(left_in_control_groups(root.path()) == UINT64_MAX);

    put("sys/fs/cgroup/memory/jobs/one/memory.limit_in_bytes", "9223372036854771712\n");
    put("sys/fs/cgroup/memory/jobs/memory.limit_in_bytes", "5000\n");
    put("sys/fs/cgroup/memory/jobs/memory.stat", "rss 1\ntotal_rss_huge 2\ntotal_rss 1000\n");
    CHECK(left_in_control_groups(root.path()) == 4000);

    put("sys/fs/cgroup/jobs/memory.max", "max\n");
    put("sys/fs/cgroup/jobs/two/memory.max", "3000\n");
    put("sys/fs/cgroup/jobs/two/memory.stat", "anon 500\nfile 2000\n");
    CHECK(left_in_control_groups(root.path()) == 2500);
}

}  // namespace slidetb::core
