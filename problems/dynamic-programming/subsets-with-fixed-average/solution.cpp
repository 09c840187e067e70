// Subsets with Fixed Average: the distances below and above a must have equal sums. O(n S), where S
// is the smaller of the two totals.
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

vector<int> subsets_by_sum(const vector<int>& distances, int limit) {
    vector<int> ways(limit + 1);
    ways[0] = 1;
    for (const int d : distances) {
        for (int s = limit; s >= d; --s) ways[s] = (ways[s] + ways[s - d]) % kMod;
    }
    return ways;
}

int main() {
    int n, a;
    cin >> n >> a;
    vector<int> lower, higher;
    while (n--) {
        int x;
        cin >> x;
        (x < a ? lower : higher).push_back(abs(x - a));
    }
    const int limit = min(reduce(lower.begin(), lower.end()), reduce(higher.begin(), higher.end()));
    const vector<int> below = subsets_by_sum(lower, limit), above = subsets_by_sum(higher, limit);
    long long total = kMod - 1;  // less the empty subset
    for (int s = 0; s <= limit; ++s) total = (total + 1LL * below[s] * above[s]) % kMod;
    cout << total << '\n';
}
