// Hidden Permutation: binary insertion sort of the positions, in at most 8977 questions.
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
    vector<int> a(n);
    for (int k = 0; k < n; ++k) a[order[k] - 1] = k + 1;
    cout << '!';
    for (const int value : a) cout << ' ' << value;
    cout << endl;
}
