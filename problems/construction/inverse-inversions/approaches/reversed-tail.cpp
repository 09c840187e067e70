// Reverses as long a tail of 1 to n as k allows. The place before the tail gets the number that
// makes the rest of the inversions. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    long long k;
    cin >> n >> k;
    vector<int> order(n);
    iota(order.begin(), order.end(), 1);
    int tail = 1;
    while (k >= tail) k -= tail++;
    const auto start = order.end() - tail;
    if (k > 0) rotate(start - 1, start - 1 + k, start + k);
    reverse(start, order.end());
    for (const int number : order) cout << number << ' ';
    cout << '\n';
}
