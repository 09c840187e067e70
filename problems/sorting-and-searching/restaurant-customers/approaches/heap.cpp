// Takes the customers in order of arrival, with a heap of the departures to come. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<pair<int, int>> stays(n);
    for (auto& [a, b] : stays) cin >> a >> b;
    sort(stays.begin(), stays.end());
    priority_queue<int, vector<int>, greater<>> departures;
    size_t most = 0;
    for (const auto& [a, b] : stays) {
        departures.push(b);
        while (departures.top() < a) departures.pop();
        most = max(most, departures.size());
    }
    cout << most << '\n';
}
