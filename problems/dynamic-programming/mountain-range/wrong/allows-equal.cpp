// Takes a mountain of the same height for a higher one.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<pair<int, int>> order(n);
    for (int i = 0; i < n; ++i) {
        cin >> order[i].first;
        order[i].second = i + 1;
    }
    sort(order.rbegin(), order.rend());
    set<int> higher{0, n + 1};
    vector<int> trip(n + 2);
    for (const auto& [height, i] : order) {
        const auto at = higher.insert(i).first;
        trip[i] = 1 + max(trip[*prev(at)], trip[*next(at)]);
    }
    cout << *max_element(trip.begin(), trip.end()) << '\n';
}
