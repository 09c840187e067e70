// Removal Game: by how much the player to move wins on each interval, shortest first. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> x(n);
    for (auto& card : x) cin >> card;
    vector<long long> lead = x;  // by the left end, for the current length
    for (int length = 2; length <= n; ++length) {
        for (int left = 0, right = length - 1; right < n; ++left, ++right)
            lead[left] = max(x[left] - lead[left + 1], x[right] - lead[left]);
    }
    cout << (accumulate(x.begin(), x.end(), 0LL) + lead[0]) / 2 << '\n';
}
