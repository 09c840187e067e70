// Separates each number only from the smallest one that is waiting.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, due = 1;
    cin >> n;
    vector<int> stack_of(n + 1);
    set<int> waiting;
    for (int x; cin >> x;) {
        waiting.insert(x);
        stack_of[x] = *waiting.begin() < x ? 3 - stack_of[*waiting.begin()] : 1;
        cout << stack_of[x] << ' ';
        while (waiting.erase(due)) ++due;
    }
}
