// Moves the k largest elements to the end, and leaves the others in their order.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<pair<int, int>> items(n);  // value and position
    for (int i = 0; i < n; ++i) {
        cin >> items[i].first;
        items[i].second = i;
    }
    sort(items.begin(), items.end());
    sort(items.begin(), items.end() - min(n, k),
         [](auto a, auto b) { return a.second < b.second; });
    for (const auto& item : items) cout << item.first << ' ';
    cout << '\n';
}
