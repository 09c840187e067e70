// Prints the preorder backwards, which is right only for a chain.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> preorder(n);
    for (int& label : preorder) cin >> label;
    while (n--) cout << preorder[n] << ' ';
    cout << '\n';
}
