// Wrong: updates the counts from the smallest bound up, so a round reads its own results.
#include <iostream>
#include <map>

int main() {
    long long n;
    std::cin >> n;
    std::map<long long, long long> standing;  // in [2, v], for each quotient v of n
    for (long long i = 1; i * i <= n; ++i) {
        standing[i] = i - 1;
        standing[n / i] = n / i - 1;
    }
    for (long long p = 2; p * p <= n; ++p) {
        if (standing[p] == standing[p - 1]) continue;
        for (auto entry = standing.lower_bound(p * p); entry != standing.end(); ++entry) {
            entry->second -= standing[entry->first / p] - standing[p - 1];
        }
    }
    std::cout << standing[n] << '\n';
}
