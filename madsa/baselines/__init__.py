"""The other papers' models: DepressionMIGNN, omega-GCN, Longformer, trees and an SVM."""
