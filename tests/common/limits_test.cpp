#include "common/system/posix/limits.hpp"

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
    CHECK(memory_in_control_groups(root.path()) == UINT64_MAX);

    put("sys/fs/cgroup/memory/jobs/one/memory.limit_in_bytes", "9223372036854771712\n");
    put("sys/fs/cgroup/memory/jobs/memory.limit_in_bytes", "5000\n");
    put("sys/fs/cgroup/memory/jobs/memory.stat", "rss 1\ntotal_rss_huge 2\ntotal_rss 1000\n");
    CHECK(memory_in_control_groups(root.path()) == 4000);

    put("sys/fs/cgroup/jobs/memory.max", "max\n");
    put("sys/fs/cgroup/jobs/two/memory.max", "3000\n");
    put("sys/fs/cgroup/jobs/two/memory.stat", "anon 500\nfile 2000\n");
    CHECK(memory_in_control_groups(root.path()) == 2500);

    put("sys/fs/cgroup/jobs/two/memory.stat", "anon 500\nfile 2000\nshmem 1500\nshmem_thp 7\n");
    CHECK(memory_in_control_groups(root.path()) == 1000);
    put("sys/fs/cgroup/memory/jobs/memory.stat", "shmem 1\ntotal_rss 1000\ntotal_shmem 3100\n");
    CHECK(memory_in_control_groups(root.path()) == 900);

    // In this locale, a stream would misread the numbers.
    struct Grouping : std::numpunct<char> {
        char do_thousands_sep() const override { return '0'; }
        std::string do_grouping() const override { return "\3"; }
    };
    const std::locale before = std::locale::global(std::locale(std::locale(), new Grouping));
    const std::uint64_t in_that_locale = memory_in_control_groups(root.path());
    std::locale::global(before);
    CHECK(in_that_locale == 900);

    CHECK(cores_in_control_groups(root.path()) == UINT64_MAX);
    put("sys/fs/cgroup/jobs/two/cpu.max", "max 100000\n");
    put("sys/fs/cgroup/cpu,cpuacct/other/cpu.cfs_quota_us", "-1\n");
    put("sys/fs/cgroup/cpu,cpuacct/other/cpu.cfs_period_us", "50000\n");
    CHECK(cores_in_control_groups(root.path()) == UINT64_MAX);
    put("sys/fs/cgroup/jobs/cpu.max", "250000 100000\n");
    CHECK(cores_in_control_groups(root.path()) == 3);
    put("sys/fs/cgroup/cpu,cpuacct/other/cpu.cfs_quota_us", "50000\n");
    CHECK(cores_in_control_groups(root.path()) == 1);
}

}  // namespace slidetb::core
