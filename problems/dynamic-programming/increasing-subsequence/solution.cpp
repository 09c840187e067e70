// Increasing Subsequence: keep the smallest last value for each length. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> tails;
    while (n--) {
        int x;
        cin >> x;
        const auto place = lower_bound(tails.begin(), tails.end(), x);
        if (place == tails.end()) {
            tails.push_back(x);
        } else {
            *place = x;
        }
    }
    cout << tails.size() << '\n';
}
