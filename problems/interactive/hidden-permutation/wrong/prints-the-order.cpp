// Prints the position of each value, not the value at each position.
#include <bits/stdc++.h>
using namespace std;

bool is_less(int i, int j) {
    cout << "? " << i << ' ' << j << endl;
    string reply;
    if (!(cin >> reply)) exit(0);
    return reply == "YES";
}

int main() {
    int n;
    cin >> n;
    vector<int> order;  // positions, by increasing value
    for (int i = 1; i <= n; ++i)
        order.insert(upper_bound(order.begin(), order.end(), i, is_less), i);
    cout << '!';
    for (const int position : order) cout << ' ' << position;
    cout << endl;
}
