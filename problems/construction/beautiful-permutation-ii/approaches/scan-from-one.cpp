// Backtracks, and looks for each next number from 1 upwards, past all the used ones. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<bool> used(n + 1);
    vector<int> order;
    for (int number = 1; static_cast<int>(order.size()) < n; ++number) {
        if (number > n) {
            if (order.empty()) {
                cout << "NO SOLUTION\n";
                return 0;
            }
            number = order.back();
            order.pop_back();
            used[number] = false;
        } else if (!used[number] && (order.empty() || abs(order.back() - number) != 1)) {
            order.push_back(number);
            used[number] = true;
            number = 0;
        }
    }
    for (const int number : order) cout << number << ' ';
    cout << '\n';
}
