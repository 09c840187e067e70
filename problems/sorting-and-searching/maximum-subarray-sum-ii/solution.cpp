// Maximum Subarray Sum II: subtract the smallest prefix sum of a sliding window. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, a, b;
    cin >> n >> a >> b;
    vector<long long> prefix(n + 1);
    for (int i = 1; i <= n; ++i) {
        cin >> prefix[i];
        prefix[i] += prefix[i - 1];
    }
    deque<int> starts;  // their prefix sums increase
    long long best = LLONG_MIN;
    for (int end = a; end <= n; ++end) {
        while (!starts.empty() && prefix[starts.back()] >= prefix[end - a]) starts.pop_back();
        starts.push_back(end - a);
        if (starts.front() < end - b) starts.pop_front();
        best = max(best, prefix[end] - prefix[starts.front()]);
    }
    cout << best << '\n';
}
