// Backtracks, smallest number first, over a linked list of the unused numbers. O(n) here.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> before(n + 2), after(n + 2), order;
    iota(before.begin(), before.end(), -1);
    iota(after.begin(), after.end(), 1);
    for (int number = 1; static_cast<int>(order.size()) < n;) {
        if (number > n) {
            if (order.empty()) {
                cout << "NO SOLUTION\n";
                return 0;
            }
            const int last = order.back();
            order.pop_back();
            after[before[last]] = before[after[last]] = last;
            number = after[last];
        } else if (!order.empty() && abs(order.back() - number) == 1) {
            number = after[number];
        } else {
            order.push_back(number);
            after[before[number]] = after[number];
            before[after[number]] = before[number];
            number = after[0];
        }
    }
    for (const int number : order) cout << number << ' ';
    cout << '\n';
}
