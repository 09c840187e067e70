// Increasing Array II: a heap holds the bends of the convex cost function. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    priority_queue<int> bends;
    long long cost = 0;
    while (n--) {
        int x;
        cin >> x;
        bends.push(x);
        bends.push(x);
        cost += bends.top() - x;
        bends.pop();
    }
    cout << cost << '\n';
}
