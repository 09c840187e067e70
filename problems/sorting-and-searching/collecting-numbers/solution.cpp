// Collecting Numbers: a new round starts wherever v + 1 stands to the left of v. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> position(n + 1);
    for (int i = 0; i < n; ++i) {
        int value;
        cin >> value;
        position[value] = i;
    }
    int rounds = 1;
    for (int value = 1; value < n; ++value) rounds += position[value + 1] < position[value];
    cout << rounds << '\n';
}
