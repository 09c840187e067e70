// Starts with 3 1 4 2, and puts each further number at the end that its predecessor is not at.
// O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    if (n < 4) {
        cout << (n == 1 ? "1\n" : "NO SOLUTION\n");
        return 0;
    }
    deque<int> order{3, 1, 4, 2};
    for (int number = 5; number <= n; ++number) {
        if (order.front() == number - 1) {
            order.push_back(number);
        } else {
            order.push_front(number);
        }
    }
    for (const int number : order) cout << number << ' ';
    cout << '\n';
}
