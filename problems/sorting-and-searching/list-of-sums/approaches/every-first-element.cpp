// Tries 1, 2, 3, ... as the least element. O(a n^2 log n) if that element is a.
#include <bits/stdc++.h>
using namespace std;

// The sorted list that starts with `first` and has these sums, or an empty one.
vector<long long> rebuild(long long first, multiset<long long> sums) {
    vector<long long> list{first};
    while (!sums.empty()) {
        const long long next = *sums.begin() - first;
        for (const long long earlier : list) {
            const auto sum = sums.find(earlier + next);
            if (sum == sums.end()) return {};
            sums.erase(sum);
        }
        list.push_back(next);
    }
    return list;
}

int main() {
    int n;
    cin >> n;
    vector<long long> sums(n * (n - 1) / 2), list;
    for (auto& sum : sums) cin >> sum;
    for (int first = 1; list.empty(); ++first) list = rebuild(first, {sums.begin(), sums.end()});
    for (const long long element : list) cout << element << ' ';
    cout << '\n';
}
