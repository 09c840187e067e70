// Counts the sums of one half in a hash table that no input can be prepared against, and looks up
// what each subset of the other half lacks. Expected O(2^(n/2)).
#include <bits/stdc++.h>

#include "hash_map.hpp"
using namespace std;

int n, x, t[40];
rt::HashMap<long long, int> times;

template <class Visit>
void each_sum(int i, int end, long long sum, Visit visit) {
    if (sum > x) return;
    if (i == end) return visit(sum);
    each_sum(i + 1, end, sum, visit);
    each_sum(i + 1, end, sum + t[i], visit);
}

int main() {
    cin >> n >> x;
    for (int i = 0; i < n; ++i) cin >> t[i];
    long long ways = 0;
    each_sum(0, n / 2, 0, [](long long sum) { ++times[sum]; });
    each_sum(n / 2, n, 0, [&](long long sum) {
        if (times.contains(x - sum)) ways += times[x - sum];
    });
    cout << ways << '\n';
}
