// Times a library header and a peer in turn, and prints a tab-separated row.
#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <vector>

namespace bench {

template <class Numbers>
unsigned long long checksum(const Numbers& numbers) {
    unsigned long long sum = 0;
    for (const auto number : numbers) sum = sum * 31 + number;
    return sum;
}

class Race {
public:
    // The program's one argument is the number of rounds.
    Race(int argc, char** argv) : rounds_(argc > 1 ? std::max(1, std::atoi(argv[1])) : 1) {}

    // Both sides return a number that sums up their answer. The program fails if they differ.
    template <class Ours, class Theirs>
    void run(const char* work, Ours ours, Theirs theirs) const {
        std::vector<double> our_times;
        std::vector<double> their_times;
        for (int round = 0; round < rounds_; ++round) {
            const unsigned long long our_answer = timed(ours, our_times);
            if (timed(theirs, their_times) == our_answer) continue;
            std::fprintf(stderr, "%s: the answers differ\n", work);
            std::exit(1);
        }
        std::printf("%s\t%f\t%f\n", work, median(our_times), median(their_times));
    }

private:
    template <class Work>
    static unsigned long long timed(Work& work, std::vector<double>& milliseconds) {
        const std::clock_t start = std::clock();
        const unsigned long long answer = work();
        milliseconds.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        return answer;
    }

    static double median(std::vector<double>& times) {
        std::sort(times.begin(), times.end());
        return times[times.size() / 2];
    }

    int rounds_;
};

}  // namespace bench
