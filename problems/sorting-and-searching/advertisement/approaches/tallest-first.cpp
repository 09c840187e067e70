// Puts up the boards from the tallest down, and joins each to the stretches beside it. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<pair<long long, int>> boards(n);
    for (int i = 0; i < n; ++i) {
        cin >> boards[i].first;
        boards[i].second = i + 1;
    }
    sort(boards.rbegin(), boards.rend());
    vector<int> width(n + 2);  // kept right at the two ends of each stretch
    long long best = 0;
    for (const auto& [height, i] : boards) {
        const int left = i - width[i - 1], right = i + width[i + 1];
        width[left] = width[right] = right - left + 1;
        best = max(best, height * width[left]);
    }
    cout << best << '\n';
}
